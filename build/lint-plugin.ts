interface Operation {
  operator: string;
}

interface Context {
  report(problem: { node: Operation; message: string }): void;
}

/** oxlint has no rule of its own for an operator. */
const noExponent = {
  create(context: Context) {
    const check = (node: Operation): void => {
      if (node.operator.startsWith('**')) {
        context.report({ node, message: '`**` gives different answers in different versions of V8.' });
      }
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'determinism' }, rules: { 'no-exponent': noExponent } };

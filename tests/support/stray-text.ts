import { parseAst } from 'vite';

const SPOKEN = /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label|text|refusal)$/;
/** A letter, or a sign that some languages write differently. */
const WORDY = /[\p{L}%$°]/u;
const MESSAGE_KEY = /^\w+\.[\w.-]*$/;

/** The literal pieces that an expression may come to, leaving out whatever it only tests or passes to a function. */
function literalsOf(node): string[] {
  switch (node?.type) {
    case 'JSXText':
      return [node.value.replaceAll('&nbsp;', ' ')];
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'JSXExpressionContainer':
      return literalsOf(node.expression);
    case 'TemplateLiteral':
      return [...node.quasis.map(({ value }) => value.cooked), ...node.expressions.flatMap(literalsOf)];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(literalsOf);
    case 'LogicalExpression':
      return [node.operator === '&&' ? null : node.left, node.right].flatMap(literalsOf);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(literalsOf) : [];
    default:
      return [];
  }
}

function shownBy(node): string[] {
  if (node.type === 'JSXElement' || node.type === 'JSXFragment') return node.children.flatMap(literalsOf);
  if (node.type === 'JSXAttribute') return SPOKEN.test(node.name.name) ? literalsOf(node.value) : [];
  if (node.type === 'Property') return SPOKEN.test(node.key.name ?? node.key.value) ? literalsOf(node.value) : [];
  return [];
}

function isEnglishList(node): boolean {
  const joins = node.type === 'CallExpression' && node.callee.property?.name === 'join';
  return joins && /^, | and | or /.test(node.arguments[0]?.value ?? '');
}

/** Whatever a source file would show to a player without asking the catalogue. */
export function strayTextIn(source: string, lang: 'ts' | 'tsx' = 'tsx'): string[] {
  const found: string[] = [];
  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    found.push(...shownBy(node).filter((text) => WORDY.test(text) && !MESSAGE_KEY.test(text)));
    if (isEnglishList(node)) found.push(`join('${node.arguments[0].value}')`);
    Object.values(node).forEach(visit);
  };
  visit(parseAst(source, { lang }));
  return found.map((text) => text.trim());
}

import { useState, type SyntheticEvent } from 'react';
import { Form, Input, Text, TextField } from 'react-aria-components';
import { LONGEST_TYPING, renameHive, type HiveStackView } from '#shared/contracts/hives.ts';
import { lengthOf, LONGEST_NAME, tidyName } from '#shared/domain/names.ts';
import { send } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, Modal, Panel } from '../../ui/index.ts';

type Named = Pick<HiveStackView, 'id' | 'name'>;

function Naming({ id, name, onClose }: Named & { onClose: () => void }) {
  const [typed, setTyped] = useState(t(name));
  const length = lengthOf(tidyName(typed));
  const paint = async (event?: SyntheticEvent): Promise<void> => {
    event?.preventDefault();
    if ((await send(renameHive({ hive: id, name: typed }))).ok) onClose();
  };
  return (
    <Modal title={t('naming.title')} onClose={onClose}>
      <Form className="stack-naming" validationBehavior="aria" onSubmit={(event) => void paint(event)}>
        <TextField
          aria-label={t('naming.field')}
          value={typed}
          onChange={setTyped}
          maxLength={LONGEST_TYPING}
          isInvalid={length === 0 || length > LONGEST_NAME}
          autoFocus
        >
          <Panel kind="plaque">
            <Input dir="auto" spellCheck={false} autoComplete="off" onFocus={({ target }) => target.select()} />
          </Panel>
          <Text slot="description" className="ui-small">
            {t('naming.count', { length, most: LONGEST_NAME })}
          </Text>
        </TextField>
        <Button tone="honey" onPress={() => paint()}>
          <span aria-hidden>
            <KeyCap intent="confirm" />
          </span>
          {t('naming.paint')}
        </Button>
      </Form>
    </Modal>
  );
}

/** The hive's name, which can be pressed to paint on another. */
export function Nameplate({ id, name }: Named) {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <span className="stack-name">
        <bdi>{t(name)}</bdi>
        <Button tone="bare" intent="rename" onPress={() => setNaming(true)} aria-label={t('naming.open')}>
          <KeyCap intent="rename" /> <span className="ui-soft ui-small">{t('naming.open')}</span>
        </Button>
      </span>
      {naming && <Naming id={id} name={name} onClose={() => setNaming(false)} />}
    </>
  );
}

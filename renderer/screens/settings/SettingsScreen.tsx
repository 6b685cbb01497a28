import './settings.css';
import './fields.css';
import './bindings.css';
import { useId, useRef, useState, type WheelEvent } from 'react';
import { Dialog, Heading, Modal as AriaModal, ModalOverlay } from 'react-aria-components';
import type { Settings } from '#shared/domain/settings.ts';
import { InputLayer, useIntent } from '../../input/index.ts';
import { changeSettings, useSettings } from '../../settings/index.ts';
import { defaultSettings, useFileTrouble } from '../../settings/keeping.ts';
import { t } from '../../text/index.ts';
import { Button, Confirm, Panel, Sign, spriteUrl, toast } from '../../ui/index.ts';
import { Menu } from '../../ui/Menu.tsx';
import { PAGES } from './pages.tsx';
import { Sheet } from './Sheet.tsx';
import { useSideways } from './sideways.ts';

function Reset({ page, fields }: { page: string; fields: readonly (keyof Settings)[] }) {
  const [asking, setAsking] = useState(false);
  const defaults = defaultSettings();
  const isChanged = useSettings((now) =>
    fields.some((field) => JSON.stringify(now[field]) !== JSON.stringify(defaults[field])),
  );
  function reset(): void {
    changeSettings(Object.fromEntries(fields.map((field) => [field, defaults[field]])));
    setAsking(false);
    toast({ tone: 'info', text: t('settings.reset.done', { page }) });
  }
  return (
    <>
      <Button refusal={isChanged ? undefined : t('settings.reset.needless')} onPress={() => setAsking(true)}>
        {t('settings.reset')}
      </Button>
      {asking && (
        <Confirm
          warnings={[t('settings.reset.warning', { page })]}
          action={t('settings.reset.action')}
          onConfirm={reset}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Room({ onClose }: { onClose: () => void }) {
  const [open, setOpen] = useState(0);
  const [onShelf, setOnShelf] = useState(false);
  const trouble = useFileTrouble((state) => state.trouble);
  const room = useRef<HTMLDivElement>(null);
  const id = useId();
  const { id: page, Page, fields } = PAGES[open]!;

  const focus = (selector: string): void => room.current?.querySelector<HTMLElement>(selector)?.focus();
  function turn(by: number): void {
    const next = (open + by + PAGES.length) % PAGES.length;
    setOpen(next);
    focus(`[role=tab]:nth-of-type(${next + 1})`);
  }
  const sideways = useSideways(turn);
  useIntent('down', () => focus('[role=tabpanel] [tabindex="0"], [role=tabpanel] button:not([tabindex])'), {
    enabled: onShelf,
  });
  useIntent('previous', () => turn(-1));
  useIntent('next', () => turn(1));

  return (
    <div ref={room} className="settings-room">
      <div
        role="tablist"
        aria-label={t('settings.title')}
        className="settings-shelf"
        {...sideways}
        onFocusCapture={() => setOnShelf(true)}
        onBlurCapture={() => setOnShelf(false)}
      >
        {PAGES.map((each, place) => (
          <button
            key={each.id}
            id={`${id}-${each.id}`}
            type="button"
            role="tab"
            className="ui-bare settings-tab"
            aria-selected={place === open}
            aria-controls={id}
            tabIndex={place === open ? 0 : -1}
            onClick={() => setOpen(place)}
          >
            <img src={spriteUrl(`settings/${each.id}${place === open ? '-on' : ''}`)} alt="" />
            <span className="ui-tag">{t(`settings.tab.${each.id}`)}</span>
          </button>
        ))}
      </div>
      <Panel className="settings-frame">
        <Sheet
          key={page}
          id={id}
          role="tabpanel"
          aria-labelledby={`${id}-${page}`}
          onLeave={(direction) => focus(direction === 'up' ? '[aria-selected=true]' : 'footer button:last-of-type')}
        >
          {trouble && (
            <p className="ui-panel ui-paper ui-small settings-trouble">
              <Sign name="warning" />
              {t(trouble)}
            </p>
          )}
          <Page />
          {page !== 'controls' && (
            <div className="settings-spare">
              <img src={spriteUrl(`settings/sampler-${page}`)} alt="" />
            </div>
          )}
        </Sheet>
      </Panel>
      <footer className="settings-foot">
        <Heading slot="title" className="ui-panel ui-plaque">
          {t('settings.title')}
        </Heading>
        <Reset page={t(`settings.tab.${page}`)} fields={fields} />
        <Button tone="honey" intent="back" onPress={onClose}>
          {t('ui.back')}
        </Button>
      </footer>
    </div>
  );
}

/** The wheel would otherwise also say `previous` and `next`, and turn the page. */
function onlyScroll(event: WheelEvent): void {
  if (event.target instanceof Node && event.currentTarget.contains(event.target)) event.stopPropagation();
}

/** A wall of the farmhouse, with a shelf of things that each open a page. It covers whatever it was opened from. */
export function SettingsScreen({ onClose }: { onClose: () => void }) {
  return (
    <InputLayer>
      <ModalOverlay className="ui-shade settings-wall" isOpen onOpenChange={onClose} onWheel={onlyScroll}>
        <AriaModal>
          <Dialog>
            <Menu>
              <Room onClose={onClose} />
            </Menu>
          </Dialog>
        </AriaModal>
      </ModalOverlay>
    </InputLayer>
  );
}

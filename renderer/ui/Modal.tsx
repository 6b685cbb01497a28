import { type ReactNode, useEffect } from 'react';
import { Dialog, Heading, Modal as AriaModal, ModalOverlay } from 'react-aria-components';
import { playUnlessOutdone } from '../audio/effects.ts';
import { InputLayer } from '../input/index.ts';
import { t } from '../text/index.ts';
import { Button } from './Button.tsx';
import { Menu } from './Menu.tsx';
import { Panel } from './Panel.tsx';
import { Sign } from './Sign.tsx';

interface ModalProps {
  title: string;
  onClose: () => void;
  role?: 'dialog' | 'alertdialog';
  className?: string;
  children: ReactNode;
}

/** A frame held up over everything else. It is a menu with its own input layer, and is open while it is mounted. */
export function Modal({ title, onClose, role, className = '', children }: ModalProps) {
  useEffect(() => {
    playUnlessOutdone('open');
    return () => playUnlessOutdone('close');
  }, []);
  return (
    <InputLayer>
      <ModalOverlay className="ui-shade" isOpen isDismissable onOpenChange={onClose}>
        <AriaModal className="ui-modal">
          <Dialog role={role}>
            <Menu>
              <Panel className={`ui-modal-body ${className}`}>
                <Heading slot="title" className="ui-panel ui-plaque ui-modal-title">
                  {title}
                </Heading>
                {children}
                <Button
                  tone="bare"
                  className="ui-modal-close"
                  intent="back"
                  aria-label={t('ui.close')}
                  onPress={onClose}
                >
                  <Sign name="bad" />
                </Button>
              </Panel>
            </Menu>
          </Dialog>
        </AriaModal>
      </ModalOverlay>
    </InputLayer>
  );
}

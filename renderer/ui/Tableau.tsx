import './backdrop.css';
import type { ReactNode } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { InputLayer } from '../input/index.ts';

/** A backdrop held up over a screen, with its own input layer. It is no menu, so the walking keys are free. */
export const Tableau = ({ label, onClose, children }: { label: string; onClose: () => void; children: ReactNode }) => (
  <InputLayer>
    <ModalOverlay className="ui-backdrop" style={{ zIndex: 50 }} isOpen onOpenChange={onClose}>
      <Modal>
        <Dialog className="ui-painting ui-lettered" aria-label={label}>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  </InputLayer>
);

import type { ReactNode } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { InputLayer } from '../input/index.ts';

interface FullScreenProps {
  label: string;
  className: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that fills the window and draws its own frame, as a book or a map does. */
export const FullScreen = ({ label, className, onClose, children }: FullScreenProps) => (
  <InputLayer>
    <ModalOverlay className={className} isOpen onOpenChange={onClose}>
      <Modal>
        <Dialog aria-label={label}>{children}</Dialog>
      </Modal>
    </ModalOverlay>
  </InputLayer>
);

/** What happens outside the page, and that only the program round it can see. */
export type ShellNews =
  /** The window is hidden or minimised, or the machine is locked or asleep. */
  | { is: 'presence'; away: boolean }
  /** A save was opened from outside during a game. The page asks, and answers `openOffered` with this number. */
  | { is: 'offer'; offer: number; name: string }
  | { is: 'menu'; choice: MenuChoice };

export type MenuChoice = 'settings' | 'save' | 'report';

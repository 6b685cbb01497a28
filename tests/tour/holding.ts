import type { Step } from './visit.ts';

/** Takes a step that brings up things which leave by themselves, and stops each as it comes, however slow the machine. */
export const holding =
  (selector: string, step: Step): Step =>
  async (page, ...more) => {
    const watcher = await page.evaluateHandle((wanted) => {
      const observer = new MutationObserver(() => {
        for (const element of document.querySelectorAll(wanted))
          for (const animation of element.getAnimations()) Object.assign(animation, { currentTime: 2000 }).pause();
      });
      observer.observe(document.body, { childList: true, subtree: true });
      return observer;
    }, selector);
    await step(page, ...more);
    await page.locator(selector).first().waitFor();
    await watcher.evaluate((observer) => observer.disconnect());
  };

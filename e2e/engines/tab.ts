import { expect } from '@playwright/test';

export interface Size {
  width: number;
  height: number;
}

/** The little that a test needs of a browser that Playwright cannot drive. Elements are found by XPath. */
export interface Driver {
  visit(url: string): Promise<unknown>;
  evaluate<Result>(script: () => Result): Promise<Awaited<Result>>;
  /** Each fails if there is no such element. */
  click(path: string): Promise<unknown>;
  type(path: string, text: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

export interface Engine {
  /** The name under which its pages reach 127.0.0.1. */
  host: string;
  /** A device with cookies of its own. */
  open(size: Size): Promise<Driver>;
  close(): Promise<void>;
}

declare global {
  var faults: string[];
}

/** A device, used as a person would use it. Each step waits until it can be taken. */
export class Tab {
  constructor(readonly driver: Driver) {}

  async visit(url: string): Promise<void> {
    await this.driver.visit(url);
    await this.driver.evaluate(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
    });
  }

  /** Uncaught errors, and anything that the content security policy blocked, since the page loaded. */
  faults = () => this.driver.evaluate(() => faults);
  text = () => this.driver.evaluate(() => document.body.innerText);
  shows = (text: string | RegExp) => expect.poll(this.text).toMatch(text);
  lacks = (text: string) => expect.poll(this.text).not.toMatch(text);

  /** Taps the last button or label with these words, which is the one in a dialog if any is open. */
  tap(words: string): Promise<void> {
    const enabled = 'not(@disabled or ancestor-or-self::*[@aria-disabled="true"])';
    const path = `(//*[self::button or self::label][${enabled}][contains(., "${words}")])[last()]`;
    return expect(() => this.driver.click(path)).toPass({ timeout: 40_000 });
  }

  type(autocomplete: string, text: string): Promise<void> {
    return expect(() => this.driver.type(`//input[@autocomplete="${autocomplete}"]`, text)).toPass({ timeout: 40_000 });
  }
}

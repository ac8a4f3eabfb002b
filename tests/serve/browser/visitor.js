import assert from 'node:assert/strict';

/** Only a hang reaches it. */
const PATIENCE_MS = Number(process.env.PENTAD_PATIENCE_MS ?? 90000);

/** What a user can do on the page, and see there. */
export class Visitor {
  /** Script errors, breaches of the page's policy, and requests to any other address. */
  faults = [];

  static async arrive(browser, url, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1200, height: 760 },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const visitor = new Visitor(await context.newPage(), url);
    await visitor.page.goto(url);
    await visitor.page.locator('#player-1 .name').waitFor();
    return visitor;
  }

  constructor(page, url) {
    this.page = page;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => {
      const isFault = message.type() === 'error' && !message.text().includes('status of 400');
      if (isFault) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) this.faults.push(request.url());
    });
  }

  /** Someone else, whose browser has kept nothing. */
  friend = (url) => Visitor.arrive(this.page.context().browser(), url);

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  press = (name) => this.page.getByRole('button', { name, exact: true }).click();

  tab = (name) => this.page.getByRole('tab', { name }).click();

  text = (selector) => this.page.locator(selector).textContent();

  /** Waits until the element shows the text. */
  sees = (selector, hasText) => this.page.locator(selector, { hasText }).first().waitFor();

  /** Waits for the position after that many moves. */
  reaches = (ply) => this.sees('#spoken', new RegExp(`^Move ${ply},`));

  /** The points that have a mark of that kind. */
  async points(kind) {
    const names = (marks) => marks.map((mark) => mark.dataset.point);
    return (await this.page.locator(`#board ${kind}`).evaluateAll(names)).sort();
  }

  /** Where a point is on the screen, going by the labels at the edge of the board. */
  placeOf(point) {
    return this.page.evaluate((point) => {
      const labels = [...document.querySelectorAll('#layer-grid text')];
      const box = (text) => labels.find((one) => one.textContent === text).getBoundingClientRect();
      const [column, row] = [box(point[0]), box(point.slice(1))];
      return [column.x + column.width / 2, row.y + row.height / 2];
    }, point);
  }

  async click(...points) {
    for (const point of points) await this.page.mouse.click(...(await this.placeOf(point)));
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      // Firefox leaves a ClipboardEvent that a script makes empty.
      document.body.dispatchEvent(
        Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
      );
    }, text);
  }

  drop(name, content) {
    return this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, [...Buffer.from(content)]],
    );
  }
}

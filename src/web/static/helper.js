// One more thread for a worker's searches. It waits for work in src/base/wasm/thread.c.
import { instantiate } from './instance.js';

/** @param {MessageEvent<HelperMessage>} event */
onmessage = async ({ data: { module, memory, stack, index } }) => {
  const engine = await instantiate(module, memory, { send() {}, should_stop: () => false });
  engine.__stack_pointer.value = stack;
  postMessage('running');
  engine.help(index);
};

// Older character sets, a character at a time, as base/decoder.h defines it.

const [INCOMPLETE, INVALID] = [0, -1];
/** The browser's names, where they are not those of iconv. @type {Record<string, string>} */
const LABELS = { CP932: 'shift_jis', CP949: 'euc-kr' };

/** @type {TextDecoder[]} */
const decoders = [];
const encoder = new TextEncoder();

/** @param {string} label */
const newDecoder = (label) => new TextDecoder(label, { fatal: true, ignoreBOM: true });

/** Its number, or -1 for an unknown name. @param {string} name */
export function openDecoder(name) {
  try {
    const decoder = newDecoder(LABELS[name.toUpperCase()] ?? name);
    const id = decoders.findIndex(({ encoding }) => encoding === decoder.encoding);
    return id >= 0 ? id : decoders.push(decoder) - 1;
  } catch {
    return -1;
  }
}

/** @param {number} id @param {Uint8Array} bytes @param {Uint8Array} out */
export function decode(id, bytes, out) {
  let length = INVALID;
  try {
    const utf8 = encoder.encode(decoders[id].decode(bytes, { stream: true }));
    out.set(utf8);
    length = utf8.length;
  } catch {
    // The bytes mean nothing in this set.
  }
  if (length <= INCOMPLETE) decoders[id] = newDecoder(decoders[id].encoding);
  return length;
}

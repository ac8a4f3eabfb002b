// Controls whose values last from one visit to the next.
import { recall, remember } from './storage.js';

/**
 * @template {HTMLInputElement | HTMLSelectElement} C
 * @param {C} control a checkbox or a list
 * @param {() => void} [onChange]
 */
export function lasting(control, onChange) {
  const key = `preference.${control.id}`;
  const saved = recall('localStorage', key);
  if (control instanceof HTMLInputElement) control.checked = saved ?? control.checked;
  else if ([...control.options].some(({ value }) => value === saved)) control.value = saved;
  control.addEventListener('change', () => {
    remember('localStorage', key, 'checked' in control ? control.checked : control.value);
    onChange?.();
  });
  return control;
}

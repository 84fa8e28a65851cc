/** The part of a form that asks what a module does, and in which field. */
import { useId, type ReactNode } from 'react';
import type { DroppedFiles } from '#design';
import { CURVES, displayName } from '#math';

/** With what a file's name says if it does that. */
export const OPERATIONS = [
  { does: 'kp', label: 'Scalar multiplication k·P', name: /point|scalar|ecc|kp/i },
  { does: 'mul', label: 'Field multiplication', name: /mul/i },
  { does: 'sqr', label: 'Field squaring', name: /sq/i },
  { does: 'inv', label: 'Field inversion', name: /inv/i },
  { does: 'add', label: 'Field addition', name: /add/i },
];
const OWN_FIELDS = {
  poly: { option: 'Another binary field…', label: 'Polynomial', example: '8,4,3,1,0' },
  prime: { option: 'Another prime field…', label: 'Prime, in hex', example: '7fffffff' },
};
export const USUAL_CURVE = 'sect163r2';

export interface OperationChoice {
  /** Empty for a module whose inputs are set by hand. */
  readonly does: string;
  /** A curve's name, or a key of `OWN_FIELDS`. */
  readonly curve: string;
  readonly modulus: string;
}

export function fieldTextsOf({ does, curve, modulus }: OperationChoice): DroppedFiles['field'] {
  if (!does) return {};
  return curve in OWN_FIELDS ? { [curve]: modulus } : { curve };
}

export function Field({
  label,
  children,
}: {
  label: string;
  children(id: string): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </>
  );
}

interface OperationFieldsProps {
  readonly choice: OperationChoice;
  readonly allowsByHand?: boolean;
  onChange(choice: OperationChoice): void;
}

export function OperationFields({
  choice,
  allowsByHand,
  onChange,
}: OperationFieldsProps): ReactNode {
  const { does, curve, modulus } = choice;
  const ownField = Object.entries(OWN_FIELDS).find(([key]) => key === curve)?.[1];
  return (
    <>
      <Field label="It does">
        {(id) => (
          <select
            id={id}
            value={does}
            onChange={({ target }) => onChange({ ...choice, does: target.value })}
          >
            {OPERATIONS.map((each) => (
              <option key={each.does} value={each.does}>
                {each.label}
              </option>
            ))}
            {allowsByHand && <option value="">Something else: I set the inputs by hand</option>}
          </select>
        )}
      </Field>
      {does && (
        <Field label="Field">
          {(id) => (
            <select
              id={id}
              value={curve}
              onChange={({ target }) => onChange({ ...choice, curve: target.value })}
            >
              {CURVES.map((each) => (
                <option key={each.name} value={each.name}>
                  {displayName(each)}
                </option>
              ))}
              {Object.entries(OWN_FIELDS).map(([key, { option }]) => (
                <option key={key} value={key}>
                  {option}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      {does && ownField && (
        <Field label={ownField.label}>
          {(id) => (
            <input
              id={id}
              type="text"
              required
              placeholder={ownField.example}
              value={modulus}
              onChange={({ target }) => onChange({ ...choice, modulus: target.value })}
            />
          )}
        </Field>
      )}
    </>
  );
}

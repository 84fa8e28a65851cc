import { curveOf, curveParameter, fieldOperation, type Core, type Operation } from '#design';
import { fieldParameters } from '#lib';
import { BINARY_CURVES, type BinaryCurve } from '#math';

const drive: Operation['drive'] = async (pins, { a, b }) => {
  pins.step({ start_i: 1, a_i: a, b_i: b });
  await pins.waitFor('done_o');
  return { cycles: pins.cycle, results: [{ value: pins.read('product_o') }] };
};

const serial: Core = {
  id: 'serial',
  title: 'Bit-serial multiplier',
  parameters: [curveParameter(BINARY_CURVES, 'toy11', { allowsCustom: true })],
  design(parameters) {
    const { field } = curveOf<BinaryCurve>(parameters);
    return {
      hardware: () => ({ top: 'serial', parameters: fieldParameters(field), strobes: ['start_i'] }),
      operations: [{ ...fieldOperation(field, 'mul'), drive }],
    };
  },
};

export default serial;

const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2))
    result = (result * result * (bit === '1' ? base : 1n)) % modulus;
  return result;
}

/** Miller and Rabin's test. It catches a mistyped prime, and is no defence against a crafted one. */
export function isProbablePrime(number: bigint): boolean {
  if (number < 2n || WITNESSES.some((witness) => number % witness === 0n))
    return WITNESSES.includes(number);
  return WITNESSES.every((witness) => {
    for (let exponent = number - 1n; ; exponent /= 2n) {
      const result = power(witness, exponent, number);
      if (result !== 1n) return result === number - 1n && exponent < number - 1n;
      if (exponent % 2n === 1n) return true;
    }
  });
}

import type { BinaryCurve, Curve, PrimeCurve } from './curve';
import { standardCurveName } from './curve-names';
import { BinaryField, PrimeField } from './field';

/** Two toy curves (toy11 is a Koblitz curve), then the binary curves of SEC 2, version 1.0. */
export const BINARY_CURVES: readonly BinaryCurve[] = [
  {
    name: 'toy5',
    field: new BinaryField([5, 2, 0]),
    a: 0x1n,
    b: 0x3n,
    base: { x: 0x5n, y: 0xbn },
    order: 0x13n,
    cofactor: 2n,
  },
  {
    name: 'toy11',
    field: new BinaryField([11, 2, 0]),
    a: 0x1n,
    b: 0x1n,
    base: { x: 0x9n, y: 0x636n },
    order: 0x3dfn,
    cofactor: 2n,
  },
  {
    name: 'sect113r1',
    field: new BinaryField([113, 9, 0]),
    a: 0x3088250ca6e7c7fe649ce85820f7n,
    b: 0xe8bee4d3e2260744188be0e9c723n,
    base: { x: 0x9d73616f35f4ab1407d73562c10fn, y: 0xa52830277958ee84d1315ed31886n },
    order: 0x100000000000000d9ccec8a39e56fn,
    cofactor: 2n,
  },
  {
    name: 'sect113r2',
    field: new BinaryField([113, 9, 0]),
    a: 0x689918dbec7e5a0dd6dfc0aa55c7n,
    b: 0x95e9a9ec9b297bd4bf36e059184fn,
    base: { x: 0x1a57a6a7b26ca5ef52fcdb8164797n, y: 0xb3adc94ed1fe674c06e695baba1dn },
    order: 0x10000000000000108789b2496af93n,
    cofactor: 2n,
  },
  {
    name: 'sect131r1',
    field: new BinaryField([131, 8, 3, 2, 0]),
    a: 0x7a11b09a76b562144418ff3ff8c2570b8n,
    b: 0x217c05610884b63b9c6c7291678f9d341n,
    base: { x: 0x81baf91fdf9833c40f9c181343638399n, y: 0x78c6e7ea38c001f73c8134b1b4ef9e150n },
    order: 0x400000000000000023123953a9464b54dn,
    cofactor: 2n,
  },
  {
    name: 'sect131r2',
    field: new BinaryField([131, 8, 3, 2, 0]),
    a: 0x3e5a88919d7cafcbf415f07c2176573b2n,
    b: 0x4b8266a46c55657ac734ce38f018f2192n,
    base: { x: 0x356dcd8f2f95031ad652d23951bb366a8n, y: 0x648f06d867940a5366d9e265de9eb240fn },
    order: 0x400000000000000016954a233049ba98fn,
    cofactor: 2n,
  },
  {
    name: 'sect163k1',
    nistName: 'K-163',
    field: new BinaryField([163, 7, 6, 3, 0]),
    a: 0x1n,
    b: 0x1n,
    base: {
      x: 0x2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8n,
      y: 0x289070fb05d38ff58321f2e800536d538ccdaa3d9n,
    },
    order: 0x4000000000000000000020108a2e0cc0d99f8a5efn,
    cofactor: 2n,
  },
  {
    name: 'sect163r1',
    field: new BinaryField([163, 7, 6, 3, 0]),
    a: 0x7b6882caaefa84f9554ff8428bd88e246d2782ae2n,
    b: 0x713612dcddcb40aab946bda29ca91f73af958afd9n,
    base: {
      x: 0x369979697ab43897789566789567f787a7876a654n,
      y: 0x435edb42efafb2989d51fefce3c80988f41ff883n,
    },
    order: 0x3ffffffffffffffffffff48aab689c29ca710279bn,
    cofactor: 2n,
  },
  {
    name: 'sect163r2',
    nistName: 'B-163',
    field: new BinaryField([163, 7, 6, 3, 0]),
    a: 0x1n,
    b: 0x20a601907b8c953ca1481eb10512f78744a3205fdn,
    base: {
      x: 0x3f0eba16286a2d57ea0991168d4994637e8343e36n,
      y: 0xd51fbc6c71a0094fa2cdd545b11c5c0c797324f1n,
    },
    order: 0x40000000000000000000292fe77e70c12a4234c33n,
    cofactor: 2n,
  },
  {
    name: 'sect193r1',
    field: new BinaryField([193, 15, 0]),
    a: 0x17858feb7a98975169e171f77b4087de098ac8a911df7b01n,
    b: 0xfdfb49bfe6c3a89facadaa7a1e5bbc7cc1c2e5d831478814n,
    base: {
      x: 0x1f481bc5f0ff84a74ad6cdf6fdef4bf6179625372d8c0c5e1n,
      y: 0x25e399f2903712ccf3ea9e3a1ad17fb0b3201b6af7ce1b05n,
    },
    order: 0x1000000000000000000000000c7f34a778f443acc920eba49n,
    cofactor: 2n,
  },
  {
    name: 'sect193r2',
    field: new BinaryField([193, 15, 0]),
    a: 0x163f35a5137c2ce3ea6ed8667190b0bc43ecd69977702709bn,
    b: 0xc9bb9e8927d4d64c377e2ab2856a5b16e3efb7f61d4316aen,
    base: {
      x: 0xd9b67d192e0367c803f39e1a7e82ca14a651350aae617e8fn,
      y: 0x1ce94335607c304ac29e7defbd9ca01f596f927224cdecf6cn,
    },
    order: 0x10000000000000000000000015aab561b005413ccd4ee99d5n,
    cofactor: 2n,
  },
  {
    name: 'sect233k1',
    nistName: 'K-233',
    field: new BinaryField([233, 74, 0]),
    a: 0x0n,
    b: 0x1n,
    base: {
      x: 0x17232ba853a7e731af129f22ff4149563a419c26bf50a4c9d6eefad6126n,
      y: 0x1db537dece819b7f70f555a67c427a8cd9bf18aeb9b56e0c11056fae6a3n,
    },
    order: 0x8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdfn,
    cofactor: 4n,
  },
  {
    name: 'sect233r1',
    nistName: 'B-233',
    field: new BinaryField([233, 74, 0]),
    a: 0x1n,
    b: 0x66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90adn,
    base: {
      x: 0xfac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558bn,
      y: 0x1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052n,
    },
    order: 0x1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7n,
    cofactor: 2n,
  },
  {
    name: 'sect239k1',
    field: new BinaryField([239, 158, 0]),
    a: 0x0n,
    b: 0x1n,
    base: {
      x: 0x29a0b6a887a983e9730988a68727a8b2d126c44cc2cc7b2a6555193035dcn,
      y: 0x76310804f12e549bdb011c103089e73510acb275fc312a5dc6b76553f0can,
    },
    order: 0x2000000000000000000000000000005a79fec67cb6e91f1c1da800e478a5n,
    cofactor: 4n,
  },
  {
    name: 'sect283k1',
    nistName: 'K-283',
    field: new BinaryField([283, 12, 7, 5, 0]),
    a: 0x0n,
    b: 0x1n,
    base: {
      x: 0x503213f78ca44883f1a3b8162f188e553cd265f23c1567a16876913b0c2ac2458492836n,
      y: 0x1ccda380f1c9e318d90f95d07e5426fe87e45c0e8184698e45962364e34116177dd2259n,
    },
    order: 0x1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61n,
    cofactor: 4n,
  },
  {
    name: 'sect283r1',
    nistName: 'B-283',
    field: new BinaryField([283, 12, 7, 5, 0]),
    a: 0x1n,
    b: 0x27b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5n,
    base: {
      x: 0x5f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053n,
      y: 0x3676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4n,
    },
    order: 0x3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307n,
    cofactor: 2n,
  },
  {
    name: 'sect409k1',
    nistName: 'K-409',
    field: new BinaryField([409, 87, 0]),
    a: 0x0n,
    b: 0x1n,
    base: {
      x: 0x60f05f658f49c1ad3ab1890f7184210efd0987e307c84c27accfb8f9f67cc2c460189eb5aaaa62ee222eb1b35540cfe9023746n,
      y: 0x1e369050b7c4e42acba1dacbf04299c3460782f918ea427e6325165e9ea10e3da5f6c42e9c55215aa9ca27a5863ec48d8e0286bn,
    },
    order:
      0x7ffffffffffffffffffffffffffffffffffffffffffffffffffe5f83b2d4ea20400ec4557d5ed3e3e7ca5b4b5c83b8e01e5fcfn,
    cofactor: 4n,
  },
  {
    name: 'sect409r1',
    nistName: 'B-409',
    field: new BinaryField([409, 87, 0]),
    a: 0x1n,
    b: 0x21a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272822f6cd57a55aa4f50ae317b13545fn,
    base: {
      x: 0x15d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868a1180515603aeab60794e54bb7996a7n,
      y: 0x61b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf4b4f40d2181b3681c364ba0273c706n,
    },
    order:
      0x10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173n,
    cofactor: 2n,
  },
  {
    name: 'sect571k1',
    nistName: 'K-571',
    field: new BinaryField([571, 10, 5, 2, 0]),
    a: 0x0n,
    b: 0x1n,
    base: {
      x: 0x26eb7a859923fbc82189631f8103fe4ac9ca2970012d5d46024804801841ca44370958493b205e647da304db4ceb08cbbd1ba39494776fb988b47174dca88c7e2945283a01c8972n,
      y: 0x349dc807f4fbf374f4aeade3bca95314dd58cec9f307a54ffc61efc006d8a2c9d4979c0ac44aea74fbebbb9f772aedcb620b01a7ba7af1b320430c8591984f601cd4c143ef1c7a3n,
    },
    order:
      0x20000000000000000000000000000000000000000000000000000000000000000000000131850e1f19a63e4b391a8db917f4138b630d84be5d639381e91deb45cfe778f637c1001n,
    cofactor: 4n,
  },
  {
    name: 'sect571r1',
    nistName: 'B-571',
    field: new BinaryField([571, 10, 5, 2, 0]),
    a: 0x1n,
    b: 0x2f40e7e2221f295de297117b7f3d62f5c6a97ffcb8ceff1cd6ba8ce4a9a18ad84ffabbd8efa59332be7ad6756a66e294afd185a78ff12aa520e4de739baca0c7ffeff7f2955727an,
    base: {
      x: 0x303001d34b856296c16c0d40d3cd7750a93d1d2955fa80aa5f40fc8db7b2abdbde53950f4c0d293cdd711a35b67fb1499ae60038614f1394abfa3b4c850d927e1e7769c8eec2d19n,
      y: 0x37bf27342da639b6dccfffeb73d69d78c6c27a6009cbbca1980f8533921e8a684423e43bab08a576291af8f461bb2a8b3531d2f0485c19b16e2f1516e23dd3c1a4827af1b8ac15bn,
    },
    order:
      0x3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe661ce18ff55987308059b186823851ec7dd9ca1161de93d5174d66e8382e9bb2fe84e47n,
    cofactor: 2n,
  },
];

export const PRIME_CURVES: readonly PrimeCurve[] = [
  {
    name: 'secp192r1',
    nistName: 'P-192',
    field: new PrimeField(0xfffffffffffffffffffffffffffffffeffffffffffffffffn),
    a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
    b: 0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1n,
    base: {
      x: 0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012n,
      y: 0x7192b95ffc8da78631011ed6b24cdd573f977a11e794811n,
    },
    order: 0xffffffffffffffffffffffff99def836146bc9b1b4d22831n,
    cofactor: 1n,
  },
  {
    name: 'secp224r1',
    nistName: 'P-224',
    field: new PrimeField(0xffffffffffffffffffffffffffffffff000000000000000000000001n),
    a: 0xfffffffffffffffffffffffffffffffefffffffffffffffffffffffen,
    b: 0xb4050a850c04b3abf54132565044b0b7d7bfd8ba270b39432355ffb4n,
    base: {
      x: 0xb70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21n,
      y: 0xbd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34n,
    },
    order: 0xffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3dn,
    cofactor: 1n,
  },
  {
    name: 'secp256r1',
    nistName: 'P-256',
    field: new PrimeField(0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn),
    a: 0xffffffff00000001000000000000000000000000fffffffffffffffffffffffcn,
    b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
    base: {
      x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
      y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
    },
    order: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
    cofactor: 1n,
  },
  {
    name: 'secp256k1',
    field: new PrimeField(0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2fn),
    a: 0x0n,
    b: 0x7n,
    base: {
      x: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
      y: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
    },
    order: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n,
    cofactor: 1n,
  },
  {
    name: 'secp384r1',
    nistName: 'P-384',
    field: new PrimeField(
      0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffffn,
    ),
    a: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000fffffffcn,
    b: 0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aefn,
    base: {
      x: 0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7n,
      y: 0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5fn,
    },
    order:
      0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
    cofactor: 1n,
  },
];

/** v² = u³ + au² + u, of RFC 7748. It is not among `CURVES`, as only `x25519` works on it. */
export const CURVE25519: PrimeCurve = {
  name: 'curve25519',
  field: new PrimeField(2n ** 255n - 19n),
  a: 486662n,
  b: 1n,
  base: { x: 9n, y: 0x20ae19a1b8a086b4e01edd2c7748d14c923d4d7e6d7c61b229e9c5a27eced3d9n },
  order: 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn,
  cofactor: 8n,
};

export const CURVES: readonly Curve[] = [...BINARY_CURVES, ...PRIME_CURVES];

const OPENSSL_NAMES: Record<string, string> = { secp192r1: 'prime192v1', secp256r1: 'prime256v1' };

export function opensslName(curve: Curve): string {
  return OPENSSL_NAMES[curve.name] ?? curve.name;
}

const CURVES_BY_NAME = new Map([...CURVES, CURVE25519].map((curve) => [curve.name, curve]));

/** Looks a curve up by any name that a standard or a tool gives it, or by its OID. */
export function findCurve(name: string): Curve | undefined {
  return CURVES_BY_NAME.get(name) ?? CURVES_BY_NAME.get(standardCurveName(name) ?? '');
}

/** The value of `curve` for a person's own field and constants. */
export const CUSTOM_CURVE = 'custom';

/** The name that most readers know. */
export function displayName(curve: Curve): string {
  return curve.nistName ?? (curve.name.startsWith(CUSTOM_CURVE) ? CUSTOM_CURVE : curve.name);
}

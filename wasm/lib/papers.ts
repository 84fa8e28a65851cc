import type { Paper } from '#design';

export const ERNST: Paper = {
  authors: 'Ernst, Jung, Madlener, Huss and Blümel',
  title:
    'A Reconfigurable System on Chip Implementation for Elliptic Curve Cryptography over GF(2^n)',
  year: 2002,
};

export const REBEIRO: Paper = {
  authors: 'Mukhopadhyay and Rebeiro',
  title: 'High Performance Elliptic Curve Crypto-Processor for FPGA Platforms',
};

export const HARB: Paper = {
  authors: 'Harb, Ahmad and Swamy',
  title:
    'High-performance Pipelined FPGA Implementation of the Elliptic Curve Cryptography over GF(2^n)',
  year: 2019,
};

export const MARZOUQI: Paper = {
  authors: 'Marzouqi, Al-Qutayri, Salah, Schinianakis and Stouraitis',
  title: 'A High-Speed FPGA Implementation of an RSD-Based ECC Processor',
  year: 2016,
};

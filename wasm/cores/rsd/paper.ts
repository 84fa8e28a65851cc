import type { Paper } from '../descriptor';

export const MARZOUQI: Paper = {
  authors: 'Marzouqi, Al-Qutayri, Salah, Schinianakis and Stouraitis',
  title: 'A High-Speed FPGA Implementation of an RSD-Based ECC Processor',
  year: 2016,
};

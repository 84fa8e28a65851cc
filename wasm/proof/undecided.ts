/** The method does not reach this far. The message gives the reason, and says nothing against the unit. */
export class Undecided extends Error {}

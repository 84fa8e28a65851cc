// The part of a control word that steers the sequencer. The part for the datapath has as many
// fields as the program has units, so ladder_program_pkg declares it.
package ladder_pkg;

  // The part of the program that a control word belongs to.
  typedef enum logic [2:0] {
    Idle, Setup, Swap, Step, Inversion, Conversion, Done, Blinding
  } phase_e;

  // The operands that follow lambda on the bus, where the scalar is blinded.
  typedef enum logic [2:0] {AddressHalfOrder = 5, AddressFactor, AddressSeed} address_e;

  // What follows a control word.
  typedef enum logic [1:0] {
    FlowNext,    // the next word
    FlowWait,    // the next word, after start_i
    FlowJump,    // the word's target
    FlowNextBit  // take a key bit and go to the target, or to the swap routine; after bit 0, on
  } flow_e;

  // The numbers have room for any program. The sequencer keeps only the bits that this one needs.
  typedef struct packed {
    phase_e      phase;
    flow_e       flow;
    logic [15:0] target;
    logic [15:0] repeats;  // the word is in force for repeats + 1 cycles
    logic [7:0]  count;    // the squarings that the cascade applies
  } word_t;

endpackage

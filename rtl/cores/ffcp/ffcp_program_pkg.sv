// Where kp.ucode's loop and variables lie.
// Generated for each design. The copy in rtl/ is only there for linters and editors.
package ffcp_program_pkg;

  localparam int AddressBits = 8;

  localparam logic [AddressBits-1:0] StepFirst = 8;
  localparam logic [AddressBits-1:0] StepLast = 48;

  // The places of x, y and b are also their addresses on the pins.
  typedef enum logic [4-1:0] {
    PlaceX1, PlaceX2, PlaceZ1, PlaceZ2,
    PlaceScratch, PlaceX, PlaceY, PlaceB,
    PlaceQx, PlaceQy, PlaceNy, PlaceT,
    PlaceU, PlaceV, PlaceW
  } place_e;

endpackage

// The operands of a core that takes whole field elements on one wide port.
package point_bus_pkg;

  // The operand that write_i stores: the scalar, the point, and the curve's constants.
  typedef enum logic [2:0] {AddressK, AddressX, AddressY, AddressB, AddressA} address_e;

  // Which of them takes data_i at the coming edge.
  typedef struct packed {logic k, x, y, b, a;} loads_t;

endpackage

// The register file: two operand buses out, one result in, and a third port for reading out.
//
// The point P and the curve's coefficient a arrive in binary and never change, so they need no
// minus bits: a binary number is already a signed-digit one. Reading is combinational.
module rsd_registers #(
  parameter int Bits = 256
) (
  input  logic               clk_i,

  input  logic               load_px_i,
  input  logic               load_py_i,
  input  logic               load_a_i,
  input  logic [Bits-1:0]    binary_i,

  input  rsd_pkg::register_e left_select_i,
  input  rsd_pkg::register_e right_select_i,
  output logic [2*Bits-1:0]  left_o,
  output logic [2*Bits-1:0]  right_o,

  input  logic               store_i,
  input  rsd_pkg::register_e destination_i,
  input  logic [2*Bits-1:0]  result_i,

  input  logic [1:0]         answer_select_i,  // An rsd_pkg::read_address_e.
  output logic [2*Bits-1:0]  answer_o
);

  localparam logic [Bits-1:0] None = '0;

  logic [Bits-1:0] px_q, py_q, curve_a_q;
  logic [2*Bits-1:0] qx_q, qy_q, slope_q, t_q, u_q;

  always_ff @(posedge clk_i) begin
    if (load_px_i) px_q <= binary_i;
    if (load_py_i) py_q <= binary_i;
    if (load_a_i) curve_a_q <= binary_i;

    if (store_i && destination_i == rsd_pkg::RegSlope) slope_q <= result_i;
    if (store_i && destination_i == rsd_pkg::RegT) t_q <= result_i;
    if (store_i && destination_i == rsd_pkg::RegU) u_q <= result_i;
    if (store_i && destination_i == rsd_pkg::RegQ) begin
      qx_q <= t_q;
      qy_q <= result_i;
    end
  end

  for (genvar bus = 0; bus < 2; bus++) begin : gen_bus
    logic [2*Bits-1:0] operand;
    always_comb begin
      unique case (bus == 0 ? left_select_i : right_select_i)
        rsd_pkg::RegPx:    operand = {px_q, None};
        rsd_pkg::RegPy:    operand = {py_q, None};
        rsd_pkg::RegA:     operand = {curve_a_q, None};
        rsd_pkg::RegQx:    operand = qx_q;
        rsd_pkg::RegQy:    operand = qy_q;
        rsd_pkg::RegSlope: operand = slope_q;
        rsd_pkg::RegT:     operand = t_q;
        rsd_pkg::RegU:     operand = u_q;
        default:           operand = '0;
      endcase
    end
  end

  assign left_o   = gen_bus[0].operand;
  assign right_o  = gen_bus[1].operand;
  assign answer_o = answer_select_i == rsd_pkg::ReadX ? qx_q :
                    answer_select_i == rsd_pkg::ReadY ? qy_q : t_q;

endmodule

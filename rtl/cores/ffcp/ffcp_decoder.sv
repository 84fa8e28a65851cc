// Turns command bytes into control signals.
//
//   basic      {opcode, ignored}                             executes in the cycle of that byte
//   extended   {opcode, destination} {source a, source b}    executes in the cycle after them
//
// A product then takes as long as the multiplier does, and anything else one cycle. The byte that
// completes a command needs ready_o; the first of two may come at any time.
module ffcp_decoder #(
  parameter bit Extended = 1'b0
) (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       command_i,      // data_i is a command byte
  input  logic [7:0] data_i,
  input  logic       product_valid_i,
  output logic       fetch_o,        // data_i names the two source registers
  output logic [3:0] opcode_o,
  output logic [3:0] destination_o,
  output logic       multiply_o,     // starts the multiplier
  output logic       commit_o,       // the result is stored at the coming edge
  output logic       working_o,
  output logic       ready_o,
  output logic       done_o
);

  logic execute, multiplying_q, done_q;

  if (Extended) begin : gen_two_bytes
    logic [7:0] first_byte_q, command_q;
    logic second_byte_q, execute_q;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        first_byte_q  <= '0;
        command_q     <= '0;
        second_byte_q <= 1'b0;
        execute_q     <= 1'b0;
      end else begin
        if (command_i) first_byte_q <= data_i;
        if (command_i) second_byte_q <= !second_byte_q;
        if (fetch_o) command_q <= first_byte_q;
        execute_q <= fetch_o;
      end
    end

    assign fetch_o                   = command_i && second_byte_q;
    assign execute                   = execute_q;
    assign {opcode_o, destination_o} = command_q;
    assign ready_o                   = !working_o;
  end else begin : gen_one_byte
    assign fetch_o                   = 1'b0;
    assign execute                   = command_i;
    assign {opcode_o, destination_o} = data_i;
    assign ready_o                   = !multiplying_q;
  end

  assign multiply_o = execute && opcode_o == ffcp_pkg::Multiply;
  assign commit_o   = (execute && !multiply_o) || product_valid_i;
  assign working_o  = execute || multiplying_q;
  assign done_o     = done_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      multiplying_q <= 1'b0;
      done_q        <= 1'b0;
    end else begin
      multiplying_q <= multiply_o || (multiplying_q && !product_valid_i);
      done_q        <= commit_o || (done_q && !command_i);
    end
  end

`ifndef SYNTHESIS
  always @(posedge clk_i or negedge rst_ni) if (rst_ni) begin
    assert (!(multiply_o && multiplying_q)) else $error("a product started before ready_o");
    assert (!product_valid_i || multiplying_q) else $error("a product came that no command asked for");
  end
`endif

endmodule

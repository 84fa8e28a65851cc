// Keeps a copy of the point and the curve as the host writes them to a core, and checks the one
// against the other. Values arrive in chunks: whole, or a byte at a time.
//
// The curve starts as (A, B), the one that the core was exported for.
module guard_point_check #(
  parameter int           M       = 5,
  parameter bit           IsPrime = 1'b0,
  parameter logic [M:0]   Modulus = 6'b100101,  // the field's polynomial, or its prime
  parameter logic [M-1:0] A       = '0,
  parameter logic [M-1:0] B       = '0,
  parameter int           Chunk   = M
) (
  input  logic             clk_i,
  input  logic             rst_ni,

  input  logic             load_x_i,
  input  logic             load_y_i,
  input  logic             load_a_i,
  input  logic             load_b_i,
  input  logic [7:0]       chunk_i,  // which one data_i is
  input  logic [Chunk-1:0] data_i,

  input  logic             start_i,
  output logic             done_o,
  output logic             on_curve_o
);

  logic [M-1:0] x_q, y_q, a_q, b_q;

  for (genvar low = 0; low < M; low += Chunk) begin : gen_chunk
    localparam int Width = M - low < Chunk ? M - low : Chunk;

    logic meant;
    assign meant = 32'(chunk_i) == low / Chunk;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        x_q[low+:Width] <= '0;
        y_q[low+:Width] <= '0;
        a_q[low+:Width] <= A[low+:Width];
        b_q[low+:Width] <= B[low+:Width];
      end else if (meant) begin
        if (load_x_i) x_q[low+:Width] <= data_i[Width-1:0];
        if (load_y_i) y_q[low+:Width] <= data_i[Width-1:0];
        if (load_a_i) a_q[low+:Width] <= data_i[Width-1:0];
        if (load_b_i) b_q[low+:Width] <= data_i[Width-1:0];
      end
    end
  end

  logic unused_padding;
  assign unused_padding = ^data_i;

  guard_curve_check #(.M(M), .IsPrime(IsPrime), .Modulus(Modulus)) u_check (
    .clk_i, .rst_ni, .start_i, .x_i(x_q), .y_i(y_q), .a_i(a_q), .b_i(b_q), .done_o, .on_curve_o
  );

endmodule

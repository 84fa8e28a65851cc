// power = a^(2^count) mod Poly, for a count from 1 to Length, with Stride squarers in each stage.
//
// Give a_i and count_i in one cycle, c. The power leaves behind the stage that has finished it, in
// cycle c + ceil(count / Stride). Give a count of 0 until then.
module ladder_cascade #(
  parameter int         M      = 5,
  parameter logic [M:0] Poly   = 6'b100101,
  parameter int         Length = 4,
  parameter int         Stride = 2   // 1 to Length
) (
  input  logic                          clk_i,
  input  logic                          rst_ni,
  input  logic [                 M-1:0] a_i,
  input  logic [$clog2(Length + 1)-1:0] count_i,
  output logic [                 M-1:0] power_o
);

  localparam int CountBits = $clog2(Length + 1);
  localparam int Stages    = (Length + Stride - 1) / Stride;

  if (Stride < 1 || Stride > Length) begin : gen_illegal
    $error("Stride must be 1 to Length");
  end

  for (genvar stage = 0; stage < Stages; stage++) begin : gen_stage
    localparam int Links = stage + 1 < Stages ? Stride : Length - stage * Stride;

    logic [M-1:0] a, power_d, power_q;
    logic [M-1:0] earlier, finished;  // the result, if it leaves before this stage, or by it
    logic [CountBits-1:0] count, taken;
    /* verilator lint_off UNUSEDSIGNAL */  // the last stage leaves nothing to do
    logic [CountBits-1:0] left_q;
    /* verilator lint_on UNUSEDSIGNAL */
    logic finished_q;

    if (stage == 0) begin : gen_first
      assign {a, count, earlier} = {a_i, count_i, M'(0)};
    end else begin : gen_later
      assign a       = gen_stage[stage-1].power_q;
      assign count   = gen_stage[stage-1].left_q;
      assign earlier = gen_stage[stage-1].finished;
    end

    assign taken = count < CountBits'(Links) ? count : CountBits'(Links);

    square_cascade #(.M(M), .Poly(Poly), .Length(Links)) u_links (
      .a_i(a), .count_i($clog2(Links + 1)'(taken)), .power_o(power_d)
    );

    always_ff @(posedge clk_i) power_q <= power_d;

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        left_q     <= '0;
        finished_q <= 1'b0;
      end else begin
        left_q     <= count - taken;
        finished_q <= count != '0 && count == taken;
      end
    end

    assign finished = earlier | (finished_q ? power_q : '0);
  end

  assign power_o = gen_stage[Stages-1].finished;

endmodule

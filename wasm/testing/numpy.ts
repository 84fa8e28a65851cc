/** Reads a trace file with NumPy and SciPy, which share no code with ours. */
import { ensurePythonPackage, runProcess } from '#tools';

const SCRIPT = `
import json, sys, warnings, numpy, scipy.stats
warnings.simplefilter("ignore")
file = numpy.load(sys.argv[1], allow_pickle=False)
traces = file["traces"].astype(float)
t = scipy.stats.ttest_ind(traces[0::2], traces[1::2], equal_var=False).statistic
print(json.dumps({
    "shapes": {name: [str(file[name].dtype), *file[name].shape] for name in file},
    "inputs": {name: [row.tobytes().hex() for row in file[name]] for name in file if file[name].dtype == "uint8"},
    "phase": file["phase"].tolist(),
    "rows": traces[:4].tolist(),
    "t": numpy.nan_to_num(t).tolist(),
}))
`;

/** `t` is that of the even rows against the odd ones. */
export async function readTraceFile(path: string) {
  const { python, env } = await ensurePythonPackage('scipy');
  return JSON.parse(await runProcess(python, ['-c', SCRIPT, path], { env }));
}

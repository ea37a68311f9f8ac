import { MPEGDecoder } from "mpg123-decoder";

export async function decodeMp3(bytes) {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const { channelData, sampleRate, errors } = decoder.decode(bytes);
  decoder.free();
  if (errors.length > 0) throw new Error(errors[0].message);
  const [samples] = channelData;
  return { samples, sampleRate, seconds: samples.length / sampleRate };
}

export function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** The root mean square between two times, in decibels. */
export function loudness({ samples, sampleRate }, from, to) {
  const span = samples.subarray(from * sampleRate, to * sampleRate);
  const energy = span.reduce((sum, sample) => sum + sample * sample, 0);
  return 10 * Math.log10(energy / span.length);
}

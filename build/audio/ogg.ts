import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import { createOggEncoder } from 'wasm-media-encoders';

const CHUNK = 1 << 16;

/** Ogg Vorbis, at a quality from -1 to 10. The same samples give the same bytes. */
export async function encodeOgg(channels: Float32Array[], rate: number, quality: number): Promise<Uint8Array> {
  const encoder = await createOggEncoder();
  encoder.configure({ sampleRate: rate, channels: channels.length as 1 | 2, vbrQuality: quality, oggSerialNo: 1 });
  // The encoder hands back its own memory, which the next call overwrites.
  const pages: Uint8Array[] = [];
  for (let at = 0; at < channels[0]!.length; at += CHUNK) {
    pages.push(encoder.encode(channels.map((channel) => channel.subarray(at, at + CHUNK))).slice());
  }
  pages.push(encoder.finalize().slice());
  return Buffer.concat(pages);
}

export async function decodeOgg(bytes: Uint8Array): Promise<{ channels: Float32Array[]; rate: number }> {
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  try {
    const { channelData, sampleRate, samplesDecoded, errors } = await decoder.decodeFile(bytes);
    if (errors.length > 0 || samplesDecoded === 0) {
      throw new Error(`Not a sound Ogg Vorbis file: ${errors[0]?.message ?? 'it holds no samples'}`);
    }
    return { channels: channelData, rate: sampleRate };
  } finally {
    decoder.free();
  }
}

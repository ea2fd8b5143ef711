"""Records what a process plays through the real OpenAL.

capture = Capture(tmp_path)
subprocess.run(command, env=os.environ | capture.environment)
samples = capture.read()
"""

import numpy as np

from arcade_gl.audio.synth import RATE


class Capture:
    def __init__(self, folder):
        self.path = folder / "capture.wav"
        settings = folder / "alsoft.conf"
        # Floats with no limiter or dither, so that clipping and silence both show as they are.
        settings.write_text(
            "[general]\n"
            f"frequency={RATE}\nchannels=stereo\nsample-type=float32\nstereo-mode=speakers\n"
            "output-limiter=false\ndither=false\n"
            f"[wave]\nfile={self.path}\n"
        )
        self.environment = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}

    def read(self):
        """The samples so far, as (n, 2) with full scale at 1, even if the process was killed."""
        data = self.path.read_bytes().partition(b"data")[2][4:]
        return np.frombuffer(data, "<f4", len(data) // 8 * 2).reshape(-1, 2)


def loudness(samples):
    """The root mean square in decibels, where full scale is 0."""
    return 10 * np.log10(np.mean(np.square(samples), dtype=float) + 1e-20)


def find(pcm, samples):
    """Where a rendered sound best fits the samples, and how well, from 0 to 1.

    Alone it scores nearly 1; under other sounds, less; a sound that isn't there, about 0.1.
    """
    sound, heard = pcm.sum(axis=1, dtype=float), samples.sum(axis=1, dtype=float)
    heard = np.pad(heard, (0, len(sound)))
    size = 1 << len(heard).bit_length()
    fit = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(sound, size).conj())
    at = int(fit[: len(samples)].argmax())
    scale = np.linalg.norm(sound) * np.linalg.norm(heard[at : at + len(sound)])
    return at, fit[at] / scale if scale else 0.0

import { useEffect, useState } from 'react';

const FRAME_MS = 1_000;

/** Plays a live picture of nothing. Browsers stay awake for a stream with no sound, as they do not for a looped file. */
function playBlank(video: HTMLVideoElement): () => void {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const pen = canvas.getContext('2d')!;
  const stream = (video.srcObject = canvas.captureStream());
  function play() {
    pen.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(() => {});
  }
  play();
  const timer = setInterval(play, FRAME_MS);
  return () => {
    clearInterval(timer);
    for (const track of stream.getTracks()) track.stop();
  };
}

/**
 * Nobody touches the shared screen, so it asks not to be dimmed. Browsers grant a wake lock only on https and localhost.
 * Elsewhere a video plays behind the page, at full size because Chromium ignores a small one.
 */
export function StayAwake() {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    async function ask() {
      if (document.hidden) return;
      try {
        await navigator.wakeLock.request();
        setRefused(false);
      } catch {
        setRefused(true);
      }
    }
    void ask();
    document.addEventListener('visibilitychange', ask);
    return () => document.removeEventListener('visibilitychange', ask);
  }, []);

  if (!refused) return null;
  return <video ref={playBlank} muted playsInline aria-hidden className="fixed inset-0 -z-10 size-full object-fill" />;
}

import { useState } from 'react';
import type { Scene } from '@/components/map/scene';
import { useTable, useTableState } from '@/lib/client/store';

/** Saves a map as a PNG. One with nothing hidden is marked as the GM's in its name. */
export function useMapPicture(scene: Scene) {
  const name = useTable((table) => table.room.name);
  const [drawing, setDrawing] = useState(false);

  async function save() {
    setDrawing(true);
    try {
      const { saveMapPng } = await import('@/components/map/save-png');
      await saveMapPng(scene, `${name}${scene.fog === 'cloud' ? '' : ' (GM)'}.png`);
    } catch {
      useTableState.setState({ notice: 'The map could not be drawn. Check your connection, or try another browser.' });
    }
    setDrawing(false);
  }

  return { save, drawing };
}

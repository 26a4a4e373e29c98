import { useMutation } from '@tanstack/react-query';
import { uploadImage } from '@/components/map/upload-image';
import { tableUrl } from '@/lib/client/connection';

/** It is pending until the stored image has come back, since a large one takes as long again to appear. */
export const useImageUpload = () =>
  useMutation({
    mutationKey: ['unsaved', 'image'],
    async mutationFn(file: File) {
      const stored = await uploadImage(file);
      await new Promise((done) =>
        Object.assign(new Image(), { onload: done, onerror: done, src: tableUrl(`images/${stored.image}`) }),
      );
      return stored;
    },
  });

"""Cards: their models, the packs, file readers, and drawing and discarding."""

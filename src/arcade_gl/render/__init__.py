"""Drawing with moderngl: instanced sprites, meshes, lines and text."""

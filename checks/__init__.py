"""PDF to findings. Shares no logic with the engine or the renderer."""

"""A book made in the browser: a thin layer over the pipeline, with its folder as the only store."""

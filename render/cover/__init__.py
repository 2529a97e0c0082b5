"""The cover: back, spine and front on one sheet."""

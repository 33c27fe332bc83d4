"""The networks, each written once in torch.

Each takes (image, 3, row, column) red, green and blue from 0 to 1, with sides that are multiples of 32.
"""

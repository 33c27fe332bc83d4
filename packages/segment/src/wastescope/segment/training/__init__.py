"""From labelled images to a bundle, and a bundle's scores on labelled images."""

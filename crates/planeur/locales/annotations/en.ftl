### Labels and arrows

### Formulas as patterns

### Étiquettes et flèches

### Défis et devoirs

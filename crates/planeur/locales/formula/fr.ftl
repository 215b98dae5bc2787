### Les formules en motifs

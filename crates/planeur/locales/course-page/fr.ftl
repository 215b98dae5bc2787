### Le cours dans la page web. Un message `web-` tient sur une ligne, sans argument.

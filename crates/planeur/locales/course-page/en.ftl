### The course in the web page. A `web-` message is one line with no argument.

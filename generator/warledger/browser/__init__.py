"""The engine as the site's forms use it: in a web worker, on the published campaign."""

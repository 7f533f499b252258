compounds: true
marks: [":", "*", "_", "/", "/-"]
marked_endings: [in]

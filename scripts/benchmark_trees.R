# The R peers of benchmark_trees.py: Rscript benchmark_trees.R PEER TREES FILE...
# Each file has the columns train, y and the features. Prints CPU seconds and accuracy for each.
arguments <- commandArgs(trailingOnly = TRUE)
trees <- as.integer(arguments[2])

peers <- list(
  ranger = function(x, y, asked) {
    model <- ranger::ranger(x = x, y = y, num.trees = trees, num.threads = 1, oob.error = FALSE)
    predict(model, asked, num.threads = 1)$predictions
  },
  randomForest = function(x, y, asked) {
    predict(randomForest::randomForest(x, y, ntree = trees, mtry = ncol(x)), asked)
  }
)

measure <- function(file) {
  table <- read.csv(file)
  train <- table$train == 1
  y <- factor(table$y)
  x <- as.matrix(table[, -(1:2)])
  times <- system.time(found <- peers[[arguments[1]]](x[train, ], y[train], x[!train, ]))
  c(times[["user.self"]] + times[["sys.self"]], mean(found == y[!train]))
}

set.seed(0)
invisible(measure(arguments[3])) # loads the package
for (file in arguments[-(1:2)]) cat(measure(file), "\n")

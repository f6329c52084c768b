"""The Python that runs in a live page, where the only library is cloudpickle."""

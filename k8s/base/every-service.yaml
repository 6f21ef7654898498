# A service migrates its own schema as it starts, under a lock, and only then answers.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      containers:
        - name: wordhall
          ports:
            - { name: grpc, containerPort: 50051 }
          env:
            - { name: WORDHALL_LISTEN, value: "0.0.0.0:50051" }
          startupProbe:
            grpc: { port: 50051 }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          readinessProbe:
            grpc: { port: 50051 }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            grpc: { port: 50051 }
            timeoutSeconds: 5
            failureThreshold: 6

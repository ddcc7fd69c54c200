apiVersion: v2
name: larder
description: A subscription meal planner for households
type: application
version: 1.0.0
appVersion: '1.0.0'
kubeVersion: '>=1.29.0-0'
